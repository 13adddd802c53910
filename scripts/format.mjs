// npm run format
import { cppFiles, run } from "./run.mjs";
import { setUp } from "./toolchain.mjs";

await setUp();
run("clang-format", "-i", ...cppFiles());
run("biome", "check", "--write");
