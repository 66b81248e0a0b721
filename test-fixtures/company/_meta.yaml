author: Operations
owner: Operations
lastReviewed: 2026-12-01
sensitivity: internal
retention: forever
