apiVersion: apps/v1
kind: Deployment
metadata:
  name: knight-tour
spec:
  selector:
    matchLabels: { app: knight-tour }
  template:
    metadata:
      labels: { app: knight-tour }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8080" }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Longer than the pause before the stop, plus the drain.
      terminationGracePeriodSeconds: 25
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: knight-tour
          # Build the image, push it to your registry, and name it here.
          image: knight-tour:0.4.0
          ports:
            - { name: http, containerPort: 8080 }
          # The service fits its limits to these.
          resources:
            requests: { cpu: "1", memory: 1280Mi }
            limits: { cpu: "2", memory: 1280Mi }
          readinessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 5
          # Patient, because a full set of busy connections makes the probe wait too.
          livenessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 15
            periodSeconds: 20
          # Keeps serving until the Service has stopped sending requests here.
          lifecycle:
            preStop: { sleep: { seconds: 5 } }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: knight-tour
spec:
  selector: { app: knight-tour }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: knight-tour
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: knight-tour }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
