export interface ModelListing {
  id: string;
  title: string;
  role: 'encoder' | 'diacritizer';
  licence: string;
  origin: string;
  downloadBytes: number;
  installed: boolean;
}
