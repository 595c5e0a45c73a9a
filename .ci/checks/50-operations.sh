need nginx-light
step python .ci/rolling_restart.py
