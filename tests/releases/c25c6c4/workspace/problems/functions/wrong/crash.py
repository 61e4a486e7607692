# Verdict: RE
1 / 0
