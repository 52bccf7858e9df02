"""Images for print shops and virtual tables."""
