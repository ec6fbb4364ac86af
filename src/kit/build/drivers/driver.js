// It is called as `node driver SOURCE INPUT OUTPUT`.
const fs = require("fs");
const vm = require("vm");

const [sourcePath, inputPath, outputPath] = process.argv.slice(2);

// The solution is a script, so its functions become global. It may also name these three.
Object.assign(globalThis, { require, module: { exports: {} }, exports: {} });
vm.runInThisContext(fs.readFileSync(sourcePath, "utf8"), { filename: sourcePath });

function named(name) {
	return vm.runInThisContext(name);
}

// An integer is written as in C, where the judge can tell it from a character.
function signOf(cell) {
	return typeof cell === "number" ? String.fromCharCode(cell) : cell;
}

function answer(board) {
	ANSWER
}

let output = "";
for (const line of fs.readFileSync(inputPath, "utf8").split("\n").filter(Boolean)) {
	const board = line.match(/.{9}/g).map((row) => [...row]);
	output += answer(board) + "\n";
}
fs.writeFileSync(outputPath, output);
