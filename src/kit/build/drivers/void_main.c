/* The assignment's compiler takes `void main`, and ignores the status that it leaves. The source
 * is included before this file, with its `main` renamed. That may have parameters or none. */
#undef main

int main(int count, char **arguments) {
	void (*volatile start)(int, char **) = (void (*)(int, char **))void_main;
	start(count, arguments);
	return 0;
}
