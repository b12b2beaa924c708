services:
  knight-tour:
    build: ..
    image: knight-tour
    ports: ["8080:8080"]
    # The memory follows from these limits, by the formula in docs/operations.md.
    environment:
      TOUR_WORKERS: 2
      TOUR_MAX_COUNT_MIB: 256
      TOUR_MAX_HELD_MIB: 64
      TOUR_MAX_CONNECTIONS: 512
    cpus: 2
    mem_limit: 1280m
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Longer than the drain.
    stop_grace_period: 20s
    restart: unless-stopped
