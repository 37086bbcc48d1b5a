// Declares the modules that .dev/package.sh builds from src/js/, so that linting needs no build.

declare module "engine" {
  import type * as Api from "sudoku-solver";

  export default function instantiate(source: { module_or_path: Uint8Array }): Promise<unknown>;
  export function handle(request: string): string;
  export function read(text: string, puzzles: Api.Puzzle[], problems: Api.Problem[]): void;
  export function readGame(text: string): string;
  export function readRecord(json: string): string;
  export function sizeLimit(): number;
  export function techniques(): string[];
  export function usualLevel(kind: string, size: number): string;
}

declare module "engine-base64" {
  const base64: string;
  export default base64;
}
