- backend: "*faulty*"
  id: [types/*]
  fails_as: [mismatch]
  reason: The last bit is wrong.
  link: https://example.org/1
