need curl jq
step python .ci/doc_examples.py
