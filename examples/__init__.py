"""Programs that are built on twinscribe's public names alone. Run them from the checkout."""
