"""Results put into plain words, for every front end. Escaping is the front end's job."""
