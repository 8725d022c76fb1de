/** Whether a host's name or address can only mean this machine. */
export function isLoopback(hostname: string): boolean {
  return /^(([\w-]+\.)*localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}
