# The builder needs only a shell, cargo and a C linker.
ARG BUILDER=docker.io/library/rust:1.95-slim

FROM ${BUILDER} AS build
WORKDIR /source
COPY . .
# Naming the target keeps static linking away from the macros, which can't use it.
ENV RUSTFLAGS="-C target-feature=+crt-static -C strip=symbols"
RUN cargo install --locked --path . --profile dist --target host-tuple --root /out

FROM scratch
COPY --from=build /out/bin/knight-tour /knight-tour
COPY LICENSE deploy/licenses/ /licenses/
USER 65532:65532
ENV TOUR_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s CMD ["/knight-tour", "health"]
ENTRYPOINT ["/knight-tour"]
