#!/usr/bin/env bash
# Holds a running service against openapi.yaml, the standalone proof checker and promtool.
# It needs the tools that .ci/run installs.
set -euo pipefail
cd "$(dirname "$0")/../.."
export PORT=18081
url=http://127.0.0.1:$PORT root=$PWD
binary=${KNIGHT_TOUR:-target/debug/knight-tour}

RUST_LOG=error "$binary" --timeout-ms 2000 --max-reply-squares 10000 &
trap 'kill $!' EXIT
for _ in {1..50}; do "$binary" health 2>/dev/null && break; sleep 0.1; done

python3 tests/scripts/proofs.py "$url"

# Clients are generated, type-checked and run.
rm -rf target/contract && mkdir -p target/contract && cd target/contract
cp "$root"/tests/clients/use* . && ln -s "$root/tests/browser/node_modules" . && echo '{"type":"module"}' >package.json
openapi-python-client generate --path "$root/openapi.yaml" --config "$root/tests/clients/python.yaml" \
  --meta none --output-path knight_tour_client --fail-on-warning
mypy --follow-imports silent use.py
python3 use.py "$url"
node_modules/.bin/openapi-typescript "$root/openapi.yaml" -o schema.d.ts
node_modules/.bin/tsc --strict --skipLibCheck --target es2023 --module nodenext use.ts
node use.js "$url"

generate() { openapi-generator-cli generate -i "$root/openapi.yaml" -g "$1" -o "$2" >"$2.log"; }
generate python python_client
PYTHONPATH=python_client python3 use_generator.py "$url"
generate typescript-fetch fetch_client
node_modules/.bin/tsc --strict --skipLibCheck --esModuleInterop --target es2023 --module commonjs --outDir built use_generator.ts
echo '{"type":"commonjs"}' >built/package.json
node built/use_generator.js "$url"

REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true node_modules/.bin/redocly lint "$root/openapi.yaml"

# Overload and timeouts are answers that the specification lists, not faults.
cat >schemathesis.toml <<'TOML'
[checks.not_a_server_error]
expected-statuses = ["2xx", "3xx", "4xx", 503, 504]
TOML
# The service reads more spellings than the specification lists, so refusals are not checked.
schemathesis run "$root/openapi.yaml" --url "$url" --seed 1 --max-examples 30 --generation-database none --phases examples,fuzzing \
  --checks not_a_server_error,status_code_conformance,content_type_conformance,response_headers_conformance,response_schema_conformance

curl -fsS "$url/metrics" | promtool check metrics
