/** Stands in for `localStorage`. */
export class MemoryStorage {
  readonly items = new Map<string, string>();
  full = false;

  get length() {
    return this.items.size;
  }

  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string) {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, value: string) {
    if (this.full) throw new DOMException('Full', 'QuotaExceededError');
    this.items.set(key, value);
  }

  removeItem(key: string) {
    this.items.delete(key);
  }

  put(name: string, data: unknown, version = 1) {
    this.items.set(`concentration.${name}`, JSON.stringify({ version, data }));
  }

  data(name: string) {
    return JSON.parse(this.items.get(`concentration.${name}`) ?? '{}').data;
  }
}
