"""The script that fits `twinscribe/bots/fitted/weights.json`."""
