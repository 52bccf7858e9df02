"""`python -m boardgen` is the same as `boardgen`."""

from boardgen.cli import main

main()
