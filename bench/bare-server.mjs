// The baseline: it reads each request to its end, and answers with a fixed body of the length given for its method.
import { createServer } from "node:http";

const [read, written] = process.argv.slice(2).map((bytes) => Buffer.alloc(Number(bytes), " "));
const server = createServer((request, response) => {
  const [status, body] = request.method === "GET" ? [200, read] : [201, written];
  request
    .resume()
    .on("end", () =>
      response.writeHead(status, { "content-type": "application/json", "content-length": body.length }).end(body),
    );
}).listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
