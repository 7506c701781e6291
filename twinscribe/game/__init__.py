"""What a host holds and asks: records, news, views, previews and invariants."""
