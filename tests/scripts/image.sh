#!/usr/bin/env bash
# Builds the image, runs it, and sends it the README's request on port 18080.
#
# It uses Docker where there is one. Otherwise it uses buildah, as root, and lends this machine's
# cargo and linker to the build, so that no registry of images is needed.
set -euo pipefail
cd "$(dirname "$0")/../.."
export PORT=18080

if docker info >/dev/null 2>&1; then
  docker build -t knight-tour .
  container=$(docker run -d --rm --read-only -e PORT -p "127.0.0.1:$PORT:$PORT" knight-tour)
  trap 'docker stop "$container"' EXIT
  probe() { docker exec "$container" /knight-tour health; }
  bytes=$(docker image inspect -f '{{.Size}}' knight-tour)
  user=$(docker image inspect -f '{{.Config.User}}' knight-tour)
else
  store=$(mktemp -d)
  buildah=(buildah --root "$store/root" --runroot "$store/run" --storage-driver vfs)
  export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker
  trap 'rm -rf "$store"' EXIT

  toolchain=$(rustc --print sysroot) cargo_home=${CARGO_HOME:-$HOME/.cargo}
  builder=$("${buildah[@]}" from scratch)
  root=$("${buildah[@]}" mount "$builder")
  mkdir "$root/tmp"
  for folder in bin lib lib64; do ln -s "usr/$folder" "$root/$folder"; done
  "${buildah[@]}" config --env "PATH=$toolchain/bin:/usr/bin" --env "CARGO_HOME=$cargo_home" --env CARGO_NET_OFFLINE=true "$builder"
  "${buildah[@]}" commit -q "$builder" builder
  cargo fetch --locked
  "${buildah[@]}" bud -t knight-tour --build-arg BUILDER=localhost/builder \
    -v /usr:/usr:ro -v /etc/alternatives:/etc/alternatives:ro -v "$toolchain:$toolchain:ro" -v "$cargo_home:$cargo_home" .

  container=$("${buildah[@]}" from localhost/knight-tour)
  bytes=$(du -sb "$("${buildah[@]}" mount "$container")" | cut -f1)
  user=$("${buildah[@]}" inspect -t image -f '{{.Docker.Config.User}}' knight-tour)
  # buildah shares this machine's network, so the service stays on loopback.
  "${buildah[@]}" run --env "PORT=$PORT" --env TOUR_HOST=127.0.0.1 "$container" /knight-tour &
  # buildah passes no signal on, so the service is found at the end of its line of children.
  stop() { if child=$(pgrep -P "$1"); then stop "$child"; else kill "$1"; fi; }
  trap 'stop $!; wait; rm -rf "$store"' EXIT
  probe() { "${buildah[@]}" run --env "PORT=$PORT" "$container" /knight-tour health; }
fi

reply=$(curl -fsS --retry 10 --retry-all-errors "127.0.0.1:$PORT/tour" -d '{"width":5,"height":5,"start":{"x":4,"y":4}}')
[[ $reply == *'"board":[[25,20,9,14,3],'* ]]
probe
[[ $bytes -lt 20000000 && $user == 65532:* ]]
echo "The image has $bytes bytes, runs as $user, is healthy and answers."
