"""The routes. Those under /api are the public contract; the rest serve the pages."""
