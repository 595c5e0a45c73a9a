step openapi-spec-validator openapi.yaml
step openapi-python-client generate --path openapi.yaml --meta none --config .ci/client.yaml \
  --output-path "$TARGET/client/snakes_ladders_client" --overwrite 2>&1 | tee "$TARGET/client.log"
# The one warning is that /import's text/plain is not supported. The client sends bytes instead.
step test "$(grep WARNING "$TARGET/client.log")" = "WARNING parsing POST /import within boards."
step env PYTHONPATH="benches:$TARGET/client" python .ci/generated_client.py
step python .ci/spec_conformance.py

need default-jdk-headless libjackson2-databind-java libgeronimo-annotation-1.3-spec-java libjsr305-java
need_from_conda go go-nocgo
step pip install --quiet --no-compile --disable-pip-version-check --requirement .ci/clients/requirements.txt
step python .ci/clients/run.py
step mypy --strict --follow-imports silent benches/harness.py .ci/clients/run.py
