apiVersion: apps/v1
kind: Deployment
metadata:
  name: snakes-ladders
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: snakes-ladders}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: snakes-ladders}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # Above the drain delay, the request timeout and the last writes.
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: snakes-ladders
          # Build the Dockerfile, push it to your registry, and name it here.
          image: snakes-ladders:0.4.0
          ports:
            - {name: http, containerPort: 8080}
          env:
            - {name: SNL_WORKERS, value: "2"}
            # Time for the cluster to take the pod out of its endpoints.
            - {name: SNL_DRAIN_DELAY, value: "5"}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 3
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {cpu: "2", memory: 512Mi}
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: snakes-ladders
spec:
  selector: {app.kubernetes.io/name: snakes-ladders}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: snakes-ladders
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: snakes-ladders}
