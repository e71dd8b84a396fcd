from muretai_tui.cli.main import main

main()
