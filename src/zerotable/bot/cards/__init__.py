"""What the bot shows. Nothing here reads the database or talks to Discord."""
