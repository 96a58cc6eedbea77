import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";

/** What somebody double-clicks in an archive, and the words that it gives the command. */
const SHORTCUTS = {
  "Open Pinfall": "app",
  "Start with the computer": "service install",
  "Do not start with the computer": "service remove",
};

function write(path, content, mode = 0o644) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content, { mode });
}

const filesIn = (root) =>
  fs.readdirSync(root, { recursive: true }).filter((path) => fs.lstatSync(join(root, path)).isFile());

const DEBIAN_FILES = {
  "deploy/debian/pinfall": ["usr/bin/pinfall", 0o755],
  "deploy/debian/pinfall.service": ["lib/systemd/system/pinfall.service"],
  "deploy/debian/pinfall.desktop": ["usr/share/applications/pinfall.desktop"],
  "deploy/debian/postinst": ["DEBIAN/postinst", 0o755],
  "deploy/debian/prerm": ["DEBIAN/prerm", 0o755],
  "deploy/debian/postrm": ["DEBIAN/postrm", 0o755],
  "src/web/app/icon.svg": ["usr/share/icons/hicolor/scalable/apps/pinfall.svg"],
  LICENSE: ["usr/share/doc/pinfall/copyright"],
};

const debian = (architecture, nodesName, elfMachine) => ({
  title: `Linux on ${architecture}`,
  archive: `linux-${nodesName}.tar.gz`,
  executable: "bin/node",
  isOwnKind: (binary) => binary.toString("latin1", 0, 4) === "\x7fELF" && binary.readUInt16LE(18) === elfMachine,
  serialBinaries: `linux-${nodesName}`,
  programFolder: "usr/lib/pinfall",
  fileName: (version) => `pinfall_${version}_${architecture}.deb`,
  pack(root, file, { manifest, fast }) {
    for (const [from, [to, mode]] of Object.entries(DEBIAN_FILES)) write(join(root, to), fs.readFileSync(from), mode);
    const bytes = filesIn(root).reduce((sum, path) => sum + fs.statSync(join(root, path)).size, 0);
    const control = [
      "Package: pinfall",
      `Version: ${manifest.version}`,
      `Architecture: ${architecture}`,
      "Maintainer: Pinfall's contributors",
      `Installed-Size: ${Math.ceil(bytes / 1024)}`,
      "Depends: adduser, init-system-helpers, libatomic1, libc6 (>= 2.28), libstdc++6",
      "Recommends: ffmpeg, udev, xdg-utils",
      "Section: misc",
      "Priority: optional",
      `Description: ${manifest.description}`,
    ];
    write(join(root, "DEBIAN/control"), `${control.join("\n")}\n`);
    execFileSync("dpkg-deb", ["--root-owner-group", fast ? "-Znone" : "-Zxz", "--build", root, file]);
  },
});

const macos = (processor, cpuType) => ({
  title: `macOS on ${processor}`,
  archive: `darwin-${processor}.tar.gz`,
  executable: "bin/node",
  isOwnKind: (binary) => binary.toString("hex", 0, 4) === "cffaedfe" && binary.readUInt32LE(4) === cpuType,
  serialBinaries: "darwin-x64+arm64",
  programFolder: "Pinfall/program",
  fileName: (version) => `pinfall-${version}-macos-${processor}.tar.gz`,
  pack(root, file, { fast }) {
    const script = (words) =>
      `#!/bin/sh\nhome=$(dirname "$0")/program\nexec "$home/node/bin/node" "$home/dist/cli/main.js" ${words}\n`;
    write(join(root, "Pinfall/pinfall"), script('"$@"'), 0o755);
    for (const [name, words] of Object.entries(SHORTCUTS))
      write(join(root, `Pinfall/${name}.command`), script(words), 0o755);
    execFileSync("tar", ["-c", "--use-compress-program", fast ? "gzip -1" : "gzip", "-f", file, "-C", root, "Pinfall"]);
  },
});

const windows = {
  title: "Windows on x64",
  archive: "win-x64.zip",
  executable: "node.exe",
  isOwnKind: (binary) =>
    binary.toString("latin1", 0, 2) === "MZ" && binary.readUInt16LE(binary.readUInt32LE(0x3c) + 4) === 0x8664,
  serialBinaries: "win32-x64",
  programFolder: "Pinfall/program",
  fileName: (version) => `pinfall-${version}-windows-x64.zip`,
  pack(root, file, { fast }) {
    const script = (words) => `@"%~dp0program\\node\\node.exe" "%~dp0program\\dist\\cli\\main.js" ${words}\r\n`;
    write(join(root, "Pinfall/pinfall.cmd"), script("%*"));
    // The window would otherwise close before anybody had read it.
    for (const [name, words] of Object.entries(SHORTCUTS))
      write(
        join(root, `Pinfall/${name}.cmd`),
        `${script(words)}@${words === "app" ? "if errorlevel 1 " : ""}pause\r\n`,
      );
    const files = filesIn(root).map((path) => [path.replaceAll("\\", "/"), fs.readFileSync(join(root, path))]);
    fs.writeFileSync(file, zipSync(Object.fromEntries(files), { level: fast ? 0 : 6 }));
  },
};

export const TARGETS = {
  "linux-amd64": debian("amd64", "x64", 62),
  "linux-arm64": debian("arm64", "arm64", 183),
  "windows-x64": windows,
  "macos-arm64": macos("arm64", 0x0100000c),
  "macos-x64": macos("x64", 0x01000007),
};
