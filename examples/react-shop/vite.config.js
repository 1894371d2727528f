import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  // Only for as long as `tenter` is a link to the checkout, which has a React of its own.
  resolve: { dedupe: ['react'] },
  server: { fs: { allow: ['../..'] } },
});
