"""The web server: the pages, a socket for each page's local play, and the online rooms."""
