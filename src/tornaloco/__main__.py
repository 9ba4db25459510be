from tornaloco.cli import main

main()
