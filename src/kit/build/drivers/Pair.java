package javafx.util;

/** LeetCode supplies this class. It is in a package, so a solution may have its own Pair. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
	public Pair(K key, V value) {
		super(key, value);
	}
}
