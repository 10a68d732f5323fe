// What the program exports, through the script that `cargo xtask web` generates.

export default function load(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function start(canvas: unknown, module: WebAssembly.Module): Promise<void>;
export function work(sent: Uint8Array): Uint8Array<ArrayBuffer> | undefined;

declare global {
  interface Window {
    piecewiseGift?: {
      /** Tells this gift from every other. */
      id: string;
      /** The address of each script. */
      addresses: Record<string, string | undefined>;
      /** Throws if the gift has no such file. */
      bytesOf(name: string): Uint8Array<ArrayBuffer>;
    };
  }
  interface Navigator {
    gpu?: { requestAdapter(): Promise<object | null> };
  }
}
