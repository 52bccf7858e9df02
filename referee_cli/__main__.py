from referee_cli.cli import main

main()
