"""A vector scene in millimetres: text and SVG art in; PDF, SVG and PNG out."""
