import { Worker } from "../../src/server/jobs/worker.ts";

// A server's worker takes longer to load than most tests take to run, and keeps nothing between jobs. So the servers in
// this process share one. Those that are started as commands have their own.
Worker.prototype.run = Worker.prototype.run.bind(new Worker());
