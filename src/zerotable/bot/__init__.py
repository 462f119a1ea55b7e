"""The Discord bot: one more front end on the service. docs/discord.md is its manual."""
