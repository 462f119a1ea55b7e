"""The web application inside a browser's Worker, with no server. site/ has its JavaScript half."""
