"""What a command line would run, judged from manifests alone. Nothing is ever executed."""
