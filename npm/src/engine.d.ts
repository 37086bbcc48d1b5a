// What .dev/package.sh builds from src/js/, declared here so that linting needs no build.

declare module "engine" {
  import type * as Api from "sudoku-solver";

  export default function instantiate(source: { module_or_path: Uint8Array }): Promise<{ memory: WebAssembly.Memory }>;
  export function gridAddress(): number;
  export function effortAddress(): number;
  export function solveInPlace(): number;
  export function solve(grid: string): Api.Solved;
  export function count(grid: string, limit: bigint): Api.Counted;
  export function rate(grid: string): Api.Rated;
  export function explain(grid: string): Api.Explanation;
  export function explainShort(grid: string): Api.Explanation;
  export function hint(position: string): Api.Hint;
  export function diagnose(grid: string): Api.Diagnosis;
  export function generate(level: Api.Level, seed: bigint): Api.Generated;
  export function read(text: string, puzzles: Api.Puzzle[], problems: Api.Problem[]): void;
  export function sizeLimit(): number;
}

declare module "engine-base64" {
  const base64: string;
  export default base64;
}
