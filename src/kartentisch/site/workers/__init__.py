"""What runs in a browser's two Web Workers. One holds the tables, and the other searches."""
