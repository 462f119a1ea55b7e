"""The shared table in the browser, and its JSON API."""
