"""What answers the sockets, and the requests about rooms."""
