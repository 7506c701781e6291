"""The games, the report and the plots of `twinscribe pack balance`. Nothing here is public."""
