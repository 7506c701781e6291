"""The games, the table and the plots of `twinscribe pack balance`. Nothing here is public."""
