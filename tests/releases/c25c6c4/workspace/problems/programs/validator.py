import sys
sys.exit(len(sys.stdin.read().split()) != 2)
