// Stops on a Node that `engines` in package.json does not admit. It is JavaScript because the build runs it too.
const [major, minor] = process.versions.node.split(".").map(Number);
const isSupported = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);

if (!isSupported) {
  console.error(`Pinfall needs Node 22.12 or later, or Node 20 from 20.19 on, and this is ${process.versions.node}.`);
  process.exit(1);
}
