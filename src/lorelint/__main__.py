from lorelint.cli.main import main

main()
