'use client';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

/** Tells the paper's other tabs whom this one shows, and draws this one again if they show someone else. */
export function OtherTabs({ reader }: { reader: string | null }): null {
  const router = useRouter();
  useEffect(() => {
    const tabs = new BroadcastChannel('reader');
    tabs.onmessage = ({ data }) => data === reader || router.refresh();
    tabs.postMessage(reader);
    return () => tabs.close();
  }, [reader, router]);
  return null;
}
