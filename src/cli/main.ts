#!/usr/bin/env node
import "./require-node.js";

// Loaded only after the check, since an old Node cannot even parse some of what the program imports.
await import("./program.ts");
