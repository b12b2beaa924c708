#!/usr/bin/env bash
# Shows that three replicas behind nginx give identical pages, and that restarting each in turn loses
# no request of 300 clients. nginx runs without root, and passes on a URL of 10 kB.
# Needs nginx, wrk, curl and the ports 8080 to 8083.
set -euo pipefail
cd "$(dirname "$0")/../.."
binary=${KNIGHT_TOUR:-target/release/knight-tour}
scratch=$(mktemp -d)
trap 'kill $(jobs -pr); wait; rm -rf "$scratch"' EXIT

declare -A replicas
start() {
  RUST_LOG=warn "$binary" --port "$1" &
  replicas[$1]=$!
  for _ in {1..50}; do "$binary" health --port "$1" 2>/dev/null && return; sleep 0.1; done
  return 1
}
for port in 8081 8082 8083; do start "$port"; done
cp deploy/nginx.conf "$scratch"
unprivileged=()
if [[ $EUID == 0 ]]; then
  chown -R nobody "$scratch"
  unprivileged=(setpriv --reuid nobody --regid nogroup --clear-groups)
fi
"${unprivileged[@]}" nginx -p "$scratch" -e stderr -c "$scratch/nginx.conf" 2>/dev/null &

page='{"width":1000000,"height":1000000,"start":[7,7],"include":["moves"],"offset":123456789012,"limit":100}'
versions=$(for port in 8081 8082 8083 8080 8080 8080; do
  curl -fs --retry 5 --retry-connrefused "127.0.0.1:$port/tour" -d "$page" | cksum
  [[ ${PIPESTATUS[0]} == 0 ]] || exit 1
done | sort -u | wc -l)
[[ $versions == 1 ]]
[[ $(curl -s -o /dev/null -w '%{http_code}' 127.0.0.1:8080/metrics) == 404 ]]
curl -fs -o /dev/null "127.0.0.1:8080/tour?width=8&height=8&blocked=$(printf 'a1+%.0s' {1..3400})"

echo "wrk.method = 'POST'; wrk.body = '$page'" >"$scratch/page.lua"
wrk -t1 -c300 -d9s --timeout 9s -s "$scratch/page.lua" http://127.0.0.1:8080/tour >"$scratch/report" &
load=$!
for port in 8081 8082 8083; do
  sleep 1
  kill -TERM "${replicas[$port]}"
  wait "${replicas[$port]}"
  sleep 0.5
  start "$port"
done
# The load must outlast the restarts, or it shows nothing.
kill -0 "$load"
wait "$load"
report=$(<"$scratch/report")
echo "$report"
[[ $report != *Non-2xx* && $report != *'Socket errors'* ]]
echo "The pages were identical, and no request was lost."
