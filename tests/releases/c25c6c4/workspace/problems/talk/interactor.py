import sys
print(1, flush=True)
sys.exit(42 if input() == "2" else 43)
