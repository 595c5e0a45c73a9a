need nginx-light prometheus
step python .ci/rolling_restart.py
step python .ci/metrics.py
step promtool test rules .ci/alerts_test.yaml
